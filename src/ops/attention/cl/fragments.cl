// The fragment sizes that mma.cl, wgmma.cl and tensor_cores.cl share. A step is 16 positions along
// the summed axis, and a chunk is 16 bytes.

#define STEPS (MAX_DEPTH / 16)
#define KEY_BLOCKS (TILE_KEYS / 16)
#define CHUNKS (MAX_DEPTH / 8)
#define ITEM ((int)(get_local_id(0) % GROUP_ITEMS))
#define LANE (ITEM % 32)

#if IS_F16
#define FORMAT f16
#else
#define FORMAT bf16
#endif
#define PACK CLADE_PASTE(pack_, FORMAT)
