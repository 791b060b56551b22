// What a scan reads, combines and writes. The host sets:
//
//   Input, Output      the elements in memory       LOAD, STORE    their conversions
//   Value              what is combined             IDENTITY       the value that changes nothing
//   OPERATOR           of `earlier` and `later`     Wrapping       Value, but unsigned for an integer

// The operator need not be commutative, so every caller keeps its operands in order.
HELPER Value combine_in_order(Value earlier, Value later) { return (Value)(OPERATOR); }

HELPER Value value_of_input(Input element) { return (Value)LOAD(element); }
HELPER Output output_of_value(Value value) { return STORE(value); }

// The elements of the two arrays, or of the formulas that stand for them.
#ifdef READ_PACKED
#define READ(at) READ_PACKED(at)
#elif LOAD0_WIDTH == 0
#define READ(at) input[at]
#elif LOAD0_WIDTH == 1
#define READ(at) load0(at, 1 LOAD0_EACH(AS_ARGUMENT))
#else
#define READ(at) load0(at, 1 LOAD0_EACH(AS_ARGUMENT)).s0
#endif

#if EPILOGUE_WIDTH == 0
#define WRITE(at, element) output[at] = (element)
#elif EPILOGUE_WIDTH == 1
#define WRITE(at, element) epilogue(at, 1, element EPILOGUE_EACH(AS_ARGUMENT))
#else
#define WRITE(at, element) \
  epilogue(at, 1, (CLADE_PASTE(Output, EPILOGUE_WIDTH))(element) EPILOGUE_EACH(AS_ARGUMENT))
#endif
