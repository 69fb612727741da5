"""What another scorer must agree with, and holding one to it.

`plain` has every roll and some random games. `thorough` adds the cases that `edges/` builds by legal play (`positions`,
`amounts`), and the `candidates` that `search` finds to tell the game from each of its `changes`. Every expected value
is the answer of a route (`routes`). `verifying/` puts the questions to a program or a service.
"""
