"""The drawing kit that every game paints with."""
