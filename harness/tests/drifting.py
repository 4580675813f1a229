"""Copies of the C reference with one fault each.

All faults are compiled into one program, and the variable FAULT switches one on.
"""

import re
import shutil
import subprocess

from scratch import CHECKOUT

LAYERS = ("core", "rules", "save", "ui", "cli")
SWITCH = """
#include <signal.h>
#include <stdlib.h>
#include <string.h>
static inline int fault(const char *name) {
    static const char *chosen;
    chosen = chosen ? chosen : getenv("FAULT") ? getenv("FAULT") : "";
    return *chosen == *name && strcmp(chosen, name) == 0;
}
"""

# By file and function: statements put first in its body. Naming a function, and not a line of it,
# keeps these apart from the details of the rules.
PLANTED = {
    ("rules/battle", "resolve_battles"): """
        if (fault("late-metal") && world->turn == 9 && world->galaxy.seed % 50 == 41)
            world->empires[1].resources[0]++;
        if (fault("crash") && world->turn == 9 && world->galaxy.seed % 50 == 41) raise(SIGKILL);
        if (fault("heals") && world->turn == 5) world->stats[0]++;""",
    ("rules/conquest", "resolve_conquest"): """
        if (fault("heals") && world->turn == 5) world->stats[0]--;""",
    ("rules/movement", "move_fleets"): """
        if (fault("extra-draws") && world->turn == 4) draw(&world->dice), draw(&world->dice);""",
    ("rules/events", "run_event"): """
        if (fault("missing-draw") && world->turn == 3) return;""",
    ("rules/movement", "cancel_orders"): """
        if (fault("stop") && from != NONE && world->turn > 12 && world->empires[seat].order_count)
            world->empires[seat].progress++;""",
    ("rules/combat", "battle_winner"): """
        if (fault("big-fleet") && battle->forces[0][0].units[2] >= 37) return NONE;""",
    ("rules/doctrine", "calculate"): """
        if (fault("floored") && operation == OPERATION_DIVIDE && left * right < 0 && left % right)
            return left / right - 1;""",
    ("rules/compiler", "declare_register"): """
        if (fault("writable-sensor") && !strcmp(name, "round")) return MISTAKE_NONE;""",
    ("rules/battle", "engage"): """
        if (fault("unheeded")) seat = NONE;""",
    ("rules/galaxy", "generate_galaxy"): """
        if (fault("galaxy") && systems == 9) empires = 2;""",
    ("rules/turn", "end_phase"): """
        if (fault("phase-order") && (phase == PHASE_QUEUE || phase == PHASE_EVENT))
            phase = PHASE_QUEUE + PHASE_EVENT - phase;""",
    ("core/dice", "draw"): """
        if (fault("signed-shift")) {
            uint32_t x = dice->state += 0x6D2B79F5U;
            x = (x ^ (uint32_t)((int32_t)x >> 15)) * (x | 1U);
            x ^= x + (x ^ (x >> 7)) * (x | 61U);
            return x ^ (x >> 14);
        }""",
    ("core/checksum", "checksum"): """
        if (fault("bytes")) {
            uint64_t s = 0;
            while (*text) s = (s * 31 + (unsigned char)*text++) % 1000000007U;
            return (uint32_t)s;
        }""",
    ("save/document", "close_value"): """
        if (fault("lenient")) return;""",
    ("save/reader", "read_records"): """
        if (fault("loader")) world->empires[0].progress++;""",
    ("ui/screen", "pad_right"): """
        if (fault("padding"))
            for (const char *at = string; *at; at++) width -= (*at & 0xC0) == 0x80;""",
    ("ui/research", "show_tech"): """
        if (fault("wording")) print_line(screen, "Technologies");""",
}


def build(folder):
    for layer in LAYERS:
        shutil.copytree(CHECKOUT / "c" / layer, folder / layer)
    for (stem, function), statements in PLANTED.items():
        path = folder / f"{stem}.c"
        text = path.read_text()
        definition = re.search(rf"^\w.*\b{function}\([^;{{]*\{{", text, re.MULTILINE)
        assert definition, f"c/{stem}.c no longer defines {function}; move its fault"
        body = definition.end()
        path.write_text(text[:body] + statements + text[body:])
    (folder / "switch.h").write_text(SWITCH)
    sources = sorted(folder.glob("*/*.c"))
    flags = ("-O0", "-w", "-std=c11", "-D_POSIX_C_SOURCE=200809L", "-I.", "-pthread")
    command = ["cc", *flags, "-include", "switch.h", *sources, "-o", "cosmos"]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "cosmos"
