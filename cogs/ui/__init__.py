"""Pure rendering: game values in, Components V2 out."""
