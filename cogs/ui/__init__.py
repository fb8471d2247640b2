"""From a command or a click to its private answer."""
