// What is fused into a library operation: compiler/emit/device_function.hpp has the functions. One
// that is not there has a width of 0 and no parameters.

#ifndef LOAD0_WIDTH
#define LOAD0_WIDTH 0
#define LOAD0_EACH(X)
#endif
#ifndef LOAD1_WIDTH
#define LOAD1_WIDTH 0
#define LOAD1_EACH(X)
#endif
#ifndef EPILOGUE_WIDTH
#define EPILOGUE_WIDTH 0
#define EPILOGUE_EACH(X)
#endif

#ifndef EPILOGUE_REDUCES
#define EPILOGUE_REDUCES 0
#define PARTIALS_EACH(X)
#endif

#define AS_PARAMETER(type, name) , type name
#define AS_ARGUMENT(type, name) , name

#define LOADS_EACH(X) LOAD0_EACH(X) LOAD1_EACH(X)
#define FUSED_PARAMETERS LOADS_EACH(AS_PARAMETER) EPILOGUE_EACH(AS_PARAMETER)
#define FUSED_ARGUMENTS LOADS_EACH(AS_ARGUMENT) EPILOGUE_EACH(AS_ARGUMENT)
