"""What is written from the stored months: reports, revisions and the site."""
