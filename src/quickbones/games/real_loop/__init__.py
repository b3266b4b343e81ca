"""Loop with real dominoes: the screens keep the beat, judge the calls, and keep the score."""
