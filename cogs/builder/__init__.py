"""The move builder, which playing, planning and undoing share."""
