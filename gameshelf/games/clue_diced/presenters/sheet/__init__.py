"""The detective sheet: all that it shows, and all that a click or a tap does to it.

Start at `editor`, which joins the player's `marks` and `one_of_notes` to what the app adds, `auto_fill`.
`store` keeps the marks with the game, and `phone_sync` carries them to a phone.
The drawing is done by `views.sheet` and `phone/sheet.js`.
"""
