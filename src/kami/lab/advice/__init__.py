"""Changes that might mend a finding, and the trials that show whether they do."""
