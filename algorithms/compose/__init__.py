"""Methods made of other methods: transforms first, and many classes from two."""
