"""Boards, moves and numbers as people type and paste them."""
