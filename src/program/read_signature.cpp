#include "program/read_signature.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "device/query.hpp"
#include "program/type_names.hpp"

namespace clade::detail {
namespace {

using raw::KernelArgInfo;

AddressSpace to_address_space(raw::KernelArgAddressQualifier qualifier) {
  switch (qualifier) {
    case raw::KernelArgAddressQualifier::global: return AddressSpace::global;
    case raw::KernelArgAddressQualifier::constant: return AddressSpace::constant;
    case raw::KernelArgAddressQualifier::local: return AddressSpace::local;
    default: return AddressSpace::private_memory;
  }
}

MemoryAccess to_memory_access(raw::KernelArgAccessQualifier qualifier) {
  switch (qualifier) {
    case raw::KernelArgAccessQualifier::read_only: return MemoryAccess::read_only;
    case raw::KernelArgAccessQualifier::write_only: return MemoryAccess::write_only;
    default: return MemoryAccess::read_write;
  }
}

// Qualifiers decide where they can, since a typedef may hide the type's name.
ParameterKind classify(const Parameter& parameter, raw::KernelArgTypeQualifier qualifiers,
                       raw::KernelArgAccessQualifier access) {
  if (contains(qualifiers, raw::KernelArgTypeQualifier::pipe)) return ParameterKind::pipe;
  if (parameter.type_name.ends_with('*')) return ParameterKind::pointer;
  if (access != raw::KernelArgAccessQualifier::none) return ParameterKind::image;
  return parameter.address_space == AddressSpace::private_memory ? ParameterKind::value
                                                                 : ParameterKind::pointer;
}

template <class T>
T ask_parameter(raw::cl_kernel kernel, std::uint32_t index, KernelArgInfo what) {
  return query<T>(raw::get_kernel_arg_info, kernel, index, what);
}

Parameter read_parameter(raw::cl_kernel kernel, std::uint32_t index) {
  const auto qualifiers =
      ask_parameter<raw::KernelArgTypeQualifier>(kernel, index, KernelArgInfo::type_qualifier);
  const auto access =
      ask_parameter<raw::KernelArgAccessQualifier>(kernel, index, KernelArgInfo::access_qualifier);
  Parameter parameter;
  parameter.name = ask_parameter<std::string>(kernel, index, KernelArgInfo::name);
  // PoCL renames the built-in functions by macros, which also catch a parameter such as `step`.
  if (parameter.name.starts_with("_cl_")) parameter.name.erase(0, 4);
  parameter.type_name = ask_parameter<std::string>(kernel, index, KernelArgInfo::type_name);
  parameter.address_space = to_address_space(ask_parameter<raw::KernelArgAddressQualifier>(
      kernel, index, KernelArgInfo::address_qualifier));
  parameter.kind = classify(parameter, qualifiers, access);
  parameter.access = to_memory_access(access);
  apply_type_name(parameter, element_type_name(parameter));
  parameter.is_const = contains(qualifiers, raw::KernelArgTypeQualifier::const_) ||
                       parameter.address_space == AddressSpace::constant ||
                       access == raw::KernelArgAccessQualifier::read_only;
  return parameter;
}

bool has_parameter_info(raw::cl_kernel kernel) {
  std::size_t size = 0;
  return raw::get_kernel_arg_info(kernel, 0, KernelArgInfo::name, 0, nullptr, &size) !=
         Status::kernel_arg_info_not_available;
}

}  // namespace

Signature read_signature(raw::cl_kernel kernel, std::string name) {
  const auto count = query<std::uint32_t>(raw::get_kernel_info, kernel, raw::KernelInfo::num_args);
  Signature signature{.name = std::move(name), .parameters = std::vector<Parameter>(count)};
  if (count == 0 || !has_parameter_info(kernel)) return signature;
  for (std::uint32_t index = 0; index < count; ++index) {
    signature.parameters[index] = read_parameter(kernel, index);
  }
  return signature;
}

}  // namespace clade::detail
