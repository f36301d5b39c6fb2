character: Armand
press: To my wife, from the road. The boots were a mistake.
