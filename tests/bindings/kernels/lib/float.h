#define BYTES 4
