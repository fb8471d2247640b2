"""`doctor --discord`: tries on Discord itself all that the bot assumes of it.

It opens no database, and its report holds no token, id or name, so it can go into a bug report.
When the bot comes to assume something new, it gets a step here.
"""
