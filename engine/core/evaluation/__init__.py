"""Whether an exercise did what it was for: objectives, evaluators' notes, ratings, surveys and the improvement plan."""
