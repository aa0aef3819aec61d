"""One predictor for each runtime. Those for exported models do without torch."""
