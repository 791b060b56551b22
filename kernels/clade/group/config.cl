// Part of <clade/group.cl>: what the device can do, and how the library declares its functions.
#ifndef CLADE_GROUP_CONFIG_CL
#define CLADE_GROUP_CONFIG_CL

// Clade gives the compiler __clade_sm and __clade_sub_groups. Without them, nothing is assumed.

// The compute capability of a device that takes NVIDIA's inline PTX, such as 90; else 0.
#ifndef CLADE_SM
#ifdef __clade_sm
#define CLADE_SM __clade_sm
#else
#define CLADE_SM 0
#endif
#endif

// Whether to use the shuffles of other devices, where their compilers have them.
#ifndef CLADE_SUB_GROUPS
#ifdef __clade_sub_groups
#define CLADE_SUB_GROUPS __clade_sub_groups
#else
#define CLADE_SUB_GROUPS 0
#endif
#endif

#define CLADE_FUNCTION static inline __attribute__((always_inline, overloadable, unused))

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define CLADE_FOR_EACH_NUMBER(F) F(int) F(uint) F(long) F(ulong) F(float) F(double)
#else
#define CLADE_FOR_EACH_NUMBER(F) F(int) F(uint) F(long) F(ulong) F(float)
#endif

#endif
