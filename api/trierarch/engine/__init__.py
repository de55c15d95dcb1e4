"""The rules: pure Python with no I/O, run by CPython on the server and by MicroPython on the phone."""
