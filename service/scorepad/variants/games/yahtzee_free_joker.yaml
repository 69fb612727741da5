extends: yahtzee
id: yahtzee_free_joker
name: Yahtzee, free joker
summary: Yahtzee in which an extra Yahtzee may go to any open box.
aliases: [Free Choice Joker]
joker: {rule: free}
