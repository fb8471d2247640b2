"""What is stored and passed around: tables, seats, plans, clocks and posts. No SQL and no Discord."""
