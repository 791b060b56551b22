#include "factor.h"

kernel void scale(global item* x) { x[get_global_id(0)] *= FACTOR; }
