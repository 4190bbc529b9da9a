"""CyberWar: 2025, by Long and Mulch (Naval Postgraduate School). Chapters and appendices cited are their thesis's."""
