"""Scoresheets as people save them: file → tabs → tables → scorecards → report."""
