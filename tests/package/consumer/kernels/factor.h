typedef int item;
#define FACTOR 7
