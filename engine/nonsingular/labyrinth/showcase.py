"""The codes of the levels that come with the game, easiest first. A test checks that each needs its idea."""

SHOWCASE = {
    "invert": "1rrrrxgyhrRowJyDYXccryqeQgonSioshfLiFmtrnbmhgkkn82",
    "rows": "1GgWUWFgctQwBdudpBWDyBsUAWfFeQgSJaahaZtrnbhgfnbf6u",
    "columns": "1qdwpAbNdiDwpfxihwpiSgLeqLiQiQnSMsShaXtrnbgdmhcgbe",
    "order": "1YGUUWqLavDeBSpwyqBLbcquFdwctgeSnJvxrMtrnbdbbiikdp",
    "adding": "1GreAZXNCuoLAYWUCBRSRdQhqdupyiBStJugUmtrnbfebkgkin3r",
    "twice": "1ZRUWSeSbavScSvapMtLdadwohxcQAGLtxhwcMtrnbbcgkum",
    "sweep": "1DoyeDnhwthGxsrBJbwBSZptaLGMxWXSMfWfmZtrnbgbmdnjjmkffhkj",
    "step_off": "1YZiiUKXPYKXKFTKBTXfFSPKHmsZVfiEkFTYiPfvnbcdu8",
    "bridges": "1sSHmTLYFHmXfVHUiXTmSVijsZLTKTKsYjkYZVVmnbbm4c",
    "conveyor": "1UMsmfBWKKETjTELTBmMTmTWMYTWmsBmSKBsHZjknbcnn2",
    "edge": "1THHUVUkkMYmTEYHksjPiMSWSWPsXmBSLWBfUKJVnbcc4x",
    "crossing": "1quuJhRAxffxAprSwLxYWnsSyLcBbxbLeAUWRVtpnbmmfj",
}
