import math
import unittest

from generator import emit_info, naming, registry
from generator.api import Api
from generator.errors import RegistryError
from generator.output import generate
from generator.values import Value, evaluate

REGISTRY = """<registry>
  <types>
    <type category="basetype" name="void"/>
    <type category="basetype" name="int32_t"/>
    <type category="basetype" name="uint64_t"/>
    <type category="define">typedef <type>int32_t</type> <name>cl_int</name>;</type>
    <type category="define">typedef <type>uint64_t</type> <name>cl_bitfield</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_map_flags</name>;</type>
    <type category="define">typedef struct _cl_mem * <name>cl_mem</name>;</type>
  </types>
  <enums name="ErrorCodes.0"><enum value="0" name="CL_SUCCESS"/></enums>
  <enums name="bits"><enum bitpos="4" name="CL_MAP_READ"/></enums>
  <commands><command>
    <proto><type>void</type>* <name>clMapIt</name></proto>
    <param><type>cl_map_flags</type> <name>flags</name></param>
    <param><type>cl_int</type>* <name>errcode_ret</name></param>
  </command></commands>
  <feature number="1.0"><require comment="cl_map_flags - bitfield">
    <type name="cl_map_flags"/><enum name="CL_MAP_READ"/><command name="clMapIt"/>
  </require></feature>
</registry>"""


class GeneratorTest(unittest.TestCase):
    def test_types_a_command(self) -> None:
        files = generate(REGISTRY.encode())
        self.assertIn("inline void* map_it(MapFlags flags, Status* errcode_ret)",
                      files["include/clade/raw/generated/core_functions.hpp"])
        self.assertIn("enum class MapFlags : std::uint64_t {\n  read = 0x10,\n};",
                      files["include/clade/raw/generated/memory_enums.hpp"])

    def test_refuses_what_it_does_not_know(self) -> None:
        for old, new, message in [
                ("<commands>", "<commands><alias/>", "unknown element commands/alias"),
                ("<param>", '<param optional="true">', "unknown attribute 'optional'"),
                ('"basetype" name="void"', '"union" name="void"', "unknown category 'union'"),
                ('name="void"', 'name="VkImage"', "unknown foreign type VkImage"),
                ("<param><type>cl_int", "<param><type>cl_long", "unknown type cl_long"),
                ('value="0"', 'value="sizeof(int)"', "cannot evaluate"),
                ('value="0"', 'value="CL_SUCCESS"', "unknown constant CL_SUCCESS"),
                ('value="0"', "", "either a value or a bitpos"),
                ('name="CL_SUCCESS"', 'name="CL_MAP_READ"', "defined twice"),
                ('<command name="clMapIt"/>', "", "clMapIt belongs to no version"),
                ('<command name="clMapIt"/>', '<command name="clGone"/>', "requires clGone"),
                ('name="CL_SUCCESS"/>', 'name="CL_OK"/><enum value="1" name="CL_Ok"/>', "named ok"),
                ("</registry>", "", "not well-formed")]:
            with self.subTest(message), self.assertRaisesRegex(RegistryError, message):
                generate(REGISTRY.replace(old, new).encode())

    def test_evaluates_c_expressions(self) -> None:
        names = {"CL_HUGE": "((cl_float) 1e50)"}
        for expression, value in [
                ("(-127-1)", Value(-128, "cl_int")),
                ("(0xAA << 24)", Value(0xAA000000, "cl_uint")),
                ("0x1f", Value(31, "cl_int")),
                ("1.5e-1f", Value(0.15, "cl_float")),
                ("((cl_long) -0x7FFFFFFFFFFFFFFFLL - 1LL)", Value(-2**63, "cl_long")),
                ("CL_HUGE", Value(math.inf, "cl_float"))]:
            self.assertEqual(evaluate(expression, names), value)
        self.assertTrue(math.isnan(evaluate("(CL_HUGE - CL_HUGE)", names).number))

    def test_names(self) -> None:
        self.assertEqual(naming.command_name("clGetDeviceIDsFromD3D10KHR"),
                         "get_device_ids_from_d3d10_khr")
        self.assertEqual(naming.enumerator_name("CL_QUEUE_SIZE", "cl_command_queue_info"), "size")
        self.assertEqual(naming.enumerator_name("CL_DEVICE_TYPE_DEFAULT", "cl_device_type"),
                         "default_")
        self.assertEqual(naming.enumerator_name("CL_IMPORT_TYPE_ARM", "cl_import_type"), "type_arm")


class InfoTableTest(unittest.TestCase):
    @staticmethod
    def header(answers: dict[str, str]) -> str:
        xml = REGISTRY.replace("</types>", """<type category="define">
            typedef <type>cl_int</type> <name>cl_pipe_info</name>;</type></types>
            <enums name="cl_pipe_info"><enum value="1" name="CL_PIPE_SIZE"/>
            <enum value="2" name="CL_PIPE_FULL"/></enums>""")
        xml = xml.replace("</feature>", """<require comment="cl_pipe_info">
            <type name="cl_pipe_info"/><enum name="CL_PIPE_SIZE"/><enum name="CL_PIPE_FULL"/>
            </require></feature>""")
        parsed = registry.parse(xml.encode())
        return emit_info.header(Api(parsed), parsed, {"cl_pipe_info": answers})

    def test_types_each_query(self) -> None:
        self.assertIn("InfoTraits<PipeInfo::full> { using Type = bool;",
                      self.header({"int": "size", "bool": "full"}))

    def test_refuses_gaps_strays_and_repeats(self) -> None:
        for answers, message in [({"int": "size"}, "no type for CL_PIPE_FULL"),
                                 ({"int": "size full depth"}, "PipeInfo::depth"),
                                 ({"int": "size full", "bool": "full"}, "two rows")]:
            with self.assertRaisesRegex(RegistryError, message):
                self.header(answers)
