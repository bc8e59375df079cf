"""The levels that come with the game, easiest first. A test checks that each shows its idea."""

from typing import NamedTuple

from pygame_web.app.shell.wording import N_


class NamedLevel(NamedTuple):
    name: str
    code: str
    idea: str = ""


SHIPPED = (
    NamedLevel(
        N_("Lights on"),
        "1rrrrxgyhrRowJyDYXccryqeQgonSioshfLiFmtrnbmhgkkn82",
        N_("A multiplies every entry by 2, so black and white change places."),
    ),
    NamedLevel(
        N_("Trading rows"),
        "1GgWUWFgctQwBdudpBWDyBsUAWfFeQgSJaahaZtrnbhgfnbf6u",
        N_("From the left, B swaps a square’s rows."),
    ),
    NamedLevel(
        N_("Trading columns"),
        "1qdwpAbNdiDwpfxihwpiSgLeqLiQiQnSMsShaXtrnbgdmhcgbe",
        N_("From the right, the same B swaps columns."),
    ),
    NamedLevel(
        N_("Order matters"),
        "1YGUUWqLavDeBSpwyqBLbcquFdwctgeSnJvxrMtrnbdbbiikdp",
        N_("C mends each gap, but only from the proper side."),
    ),
    NamedLevel(
        N_("Adding lines"),
        "1GreAZXNCuoLAYWUCBRSRdQhqdupyiBStJugUmtrnbfebkgkin3r",
        N_("C and D add rows or columns, which inverting and swapping cannot do."),
    ),
    NamedLevel(
        N_("A product of three"),
        "1ZRUWSeSbavScSvapMtLdadwohxcQAGLtxhwcMtrnbbcgkum",
        N_("One multiplication will not do: the same square needs a second."),
    ),
    NamedLevel(
        N_("Clean sweep"),
        "1DoyeDnhwthGxsrBJbwBSZptaLGMxWXSMfWfmZtrnbgbmdnjjmkffhkj",
        N_("Plan before you walk, and all six items fall in one turn."),
    ),
    NamedLevel(
        N_("Stepping off"),
        "1YZiiUKXPYKXKFTKBTXfFSPKHmsZVfiEkFTYiPfvnbcdu8",
        N_("The field under the pawn need not stay white."),
    ),
    NamedLevel(
        N_("Burning bridges"),
        "1sSHmTLYFHmXfVHUiXTmSVijsZLTKTKsYjkYZVVmnbbm4c",
        N_("Walk first and multiply next turn, and you can beat par."),
    ),
    NamedLevel(
        N_("Conveyor"),
        "1UMsmfBWKKETjTELTBmMTmTWMYTWmsBmSKBsHZjknbcnn2",
        N_("One push changes six squares, and does the work of three products."),
    ),
    NamedLevel(
        N_("Over the edge"),
        "1THHUVUkkMYmTEYHksjPiMSWSWPsXmBSLWBfUKJVnbcc4x",
        N_("A pawn that is pushed off the board comes back on the far side."),
    ),
    NamedLevel(
        N_("Twice through"),
        "1quuJhRAxffxAprSwLxYWnsSyLcBbxbLeAUWRVtpnbmmfj",
        N_("A path may cross one square twice. One product beats par."),
    ),
)
