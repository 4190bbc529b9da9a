"""Play by message: long phases, reminders, missed deadlines, absences and campaigns."""
