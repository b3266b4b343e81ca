"""An evening of games at one table: standings, levels, who plays next, and the nights before."""
