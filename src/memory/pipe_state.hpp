#pragma once

#include <clade/memory/pipe.hpp>

#include "memory/memory_state.hpp"

namespace clade::detail {

struct PipeState final : MemoryState {
  PipeState(Context owner, Owned<raw::cl_mem> memory, ElementType packet_type, Origin made_at)
      : MemoryState(ObjectKind::pipe, std::move(owner), std::move(memory),
                    MemFlags::read_write | MemFlags::host_no_access, made_at),
        packet(packet_type) {
    note_size(ask<MemInfo::size>(native.get()));
  }

  ElementType packet;
};

inline PipeState& state_of(const AnyPipe& pipe) { return state_as<PipeState>(pipe); }

}  // namespace clade::detail
