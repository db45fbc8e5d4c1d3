# A die that shows this or more is a success.
#fr Un dé qui montre ce nombre ou plus est un succès.
success_from: 6
bare_hands: fist
