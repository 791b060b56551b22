#pragma once

typedef float real;

typedef struct {
  char tag;
  float3 position;
} Body;
