character: Claude Morel
conspicuous: yes
