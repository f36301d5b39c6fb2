character: Fenn Halloway
apologise: Corvin Ashlock
press: I was merely admiring the lock.
