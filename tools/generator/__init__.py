"""Generates Clade's raw module from the Khronos OpenCL registry.

`registry` parses the XML, `api` decides every C++ name and type, and the `emit_*` modules print.
"""
