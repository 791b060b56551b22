#include <clade/java_random.cl>
#include <clade/philox.cl>

kernel void java_hash_integers(global ulong* out, global const long* seeds) {
  const int bounds[] = {1, 2, 100, 1 << 30, (1 << 30) + 1, INT_MAX};
  clade_java_random random = clade_java_seed(seeds[get_global_id(0)]);
  ulong hash = 0;
  for (int i = 0; i < 300; ++i) {
    hash = hash * 31 + clade_java_next_int(&random);
    hash = hash * 31 + clade_java_next_int_below(&random, bounds[i % 6]);
    hash = hash * 31 + clade_java_next_long(&random);
    hash = hash * 31 + as_int(clade_java_next_float(&random));
    hash = hash * 31 + clade_java_next_boolean(&random);
  }
  out[get_global_id(0)] = hash;
}

kernel void philox_block(global uint4* out, uint4 counter, ulong key) {
  *out = clade_philox(counter, key);
}

#ifdef cl_khr_fp64

kernel void java_one_of_each(global long* out, clade_java_random seeded) {
  clade_java_random random = seeded;
  out[0] = clade_java_next_int(&random);
  out[1] = clade_java_next_int_below(&random, 0);
  out[2] = clade_java_next_int_below(&random, 100);
  out[3] = clade_java_next_long(&random);
  out[4] = as_int(clade_java_next_float(&random));
  out[5] = as_long(clade_java_next_double(&random));
  out[6] = clade_java_next_boolean(&random);
}

kernel void java_hash_gaussians(global ulong* out, global const long* seeds) {
  clade_java_random random = clade_java_seed(seeds[get_global_id(0)]);
  ulong hash = 0;
  for (int i = 0; i < 1001; ++i) {
    hash = hash * 31 + as_ulong(clade_java_next_gaussian(&random));
    hash = hash * 31 + as_ulong(clade_java_next_double(&random));
  }
  out[get_global_id(0)] = hash;
}

kernel void java_logarithms(global double* out, global const double* x) {
  out[get_global_id(0)] = clade_java_log(x[get_global_id(0)]);
}

kernel void java_resume(global double* out, global clade_java_random* stored) {
  clade_java_random random = *stored;
  *out = clade_java_next_gaussian(&random);
  *stored = random;
}

kernel void philox_draws(global double* out, ulong seed, ulong first) {
  const ulong position = first + get_global_id(0);
  out += 6 * get_global_id(0);
  out[0] = clade_random_bits(seed, position);
  out[1] = clade_random_integer(seed, position, -5, 1000000000000);
  out[2] = clade_random_uniform(seed, position);
  out[3] = clade_random_uniform_double(seed, position);
  out[4] = clade_random_normal(seed, position);
  out[5] = clade_random_normal_double(seed, position);
}

#endif
