"""The GM's desk: pages in his browser, over the same jobs and files as the commands."""
