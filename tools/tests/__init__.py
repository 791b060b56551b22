"""Tests of the tools. Run from tools/: python3 -m unittest"""
