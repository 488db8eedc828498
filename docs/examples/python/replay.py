#!/usr/bin/env python3
"""Replays an inputs file through Stile's C API, and writes the same trace as `stile play`.

usage: replay.py LEVEL INPUTS TRACE.csv

Set STILE_LIBRARY to the path of libstile where the system does not find it by itself.
"""
import os
import sys
from ctypes import (CDLL, POINTER, Structure, byref, c_bool, c_char_p, c_double, c_int, c_int32,
                    c_size_t, c_uint32, c_void_p)

PLAYER = 0
GOAL = 5


# These follow stile/types.h.
class Input(Structure):
    _fields_ = [("x", c_double), ("y", c_double), ("jump", c_bool)]


class Stretch(Structure):
    _fields_ = [("ticks", c_int32), ("input", Input)]


class Event(Structure):
    _fields_ = [("type", c_int), ("actor", c_uint32), ("object", c_uint32)]


class Pose(Structure):
    _fields_ = ([("actor", c_uint32), ("kind", c_int)] +
                [(name, c_double) for name in (
                    "x", "y", "elevation", "width", "height", "rotation", "velocity_x",
                    "velocity_y", "facing_x", "facing_y", "walked")] +
                [("stair", c_uint32), ("grounded", c_bool), ("climbing", c_bool),
                 ("warped", c_bool)])


def open_library():
    usual = {"win32": "stile.dll", "darwin": "libstile.0.dylib"}.get(sys.platform, "libstile.so.0")
    library = CDLL(os.environ.get("STILE_LIBRARY", usual))
    for name, result, *arguments in [
        ("stile_error", c_char_p),
        ("stile_load", c_void_p, c_char_p, c_void_p),
        ("stile_free", None, c_void_p),
        ("stile_read_inputs", c_bool, c_char_p, POINTER(POINTER(Stretch)), POINTER(c_size_t)),
        ("stile_set_input", c_bool, c_void_p, c_uint32, Input),
        ("stile_step", None, c_void_p),
        ("stile_tick", c_int32, c_void_p),
        ("stile_pose", c_bool, c_void_p, c_uint32, POINTER(Pose)),
        ("stile_events", POINTER(Event), c_void_p, POINTER(c_size_t)),
        ("stile_trace_row", c_char_p, c_void_p),
    ]:
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def main(level, inputs, trace_path):
    stile = open_library()
    stretches, length, count = POINTER(Stretch)(), c_size_t(), c_size_t()
    game = stile.stile_load(os.fsencode(level), None)
    if not game or not stile.stile_read_inputs(os.fsencode(inputs), stretches, length):
        sys.exit(stile.stile_error().decode(errors="replace"))

    with open(trace_path, "wb") as trace:
        trace.write(stile.stile_trace_row(game))
        for stretch in stretches[:length.value]:
            stile.stile_set_input(game, PLAYER, stretch.input)
            for _ in range(stretch.ticks):
                stile.stile_step(game)
                trace.write(stile.stile_trace_row(game))
                for event in stile.stile_events(game, count)[:count.value]:
                    if event.type == GOAL:
                        print(f"goal {event.object} reached at tick {stile.stile_tick(game)}")

    player = Pose()
    stile.stile_pose(game, PLAYER, byref(player))
    print(f"the player ends at {player.x:.1f}, {player.y:.1f}")
    stile.stile_free(game)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
