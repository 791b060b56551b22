// The GEMM epilogue for tensors: it hands the accumulators to the function that was generated for a
// fused formula.

#define EPILOGUE_PARAMETERS \
  long batch_step, long row_step EPILOGUE_EACH(AS_PARAMETER) PARTIALS_EACH(AS_PARAMETER)
#define EPILOGUE_ARGUMENTS batch_step, row_step EPILOGUE_EACH(AS_ARGUMENT) PARTIALS_EACH(AS_ARGUMENT)

#if EPILOGUE_REDUCES
#define PARTIAL_PARAMETER , Partial* partial
#define FUNCTION_ARGUMENTS , partial EPILOGUE_EACH(AS_ARGUMENT)
#else
#define PARTIAL_PARAMETER
#define FUNCTION_ARGUMENTS EPILOGUE_EACH(AS_ARGUMENT)
#endif

HELPER void apply_epilogue(INDEX batch, int row, int column, int live_lanes, Vector sums,
                   EPILOGUE_PARAMETERS PARTIAL_PARAMETER) {
  const long position = batch * batch_step + row * row_step + column;
#if EPILOGUE_WIDTH == 1
  const Lanes each = {sums};
  epilogue(position, 1, each.lanes[0] FUNCTION_ARGUMENTS);
  ROLLED for (int lane = 1; lane < live_lanes && !ONE_COLUMN; ++lane) {
    epilogue(position + lane, 1, each.lanes[lane] FUNCTION_ARGUMENTS);
  }
#else
  epilogue(position, live_lanes, CONVERT(VECTOR_OF(EPILOGUE_VALUE), sums) FUNCTION_ARGUMENTS);
#endif
}
