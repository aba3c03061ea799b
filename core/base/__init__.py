"""What every other part uses: errors, translation, progress and cancelling, array types and limits."""
