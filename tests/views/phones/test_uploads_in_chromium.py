from tests.phones.uploading import open_uploads, photo, stored_cards
from tests.views.studio.driving import rest


def choose(phone, picker, files):
    chosen = [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()]
    phone.do(phone.page.set_input_files(picker, chosen))


def wait_for_count(phone, text):
    phone.wait_for(f"#count:text-is('{text}')")


def test_a_phone_sends_loses_its_wifi_reloads_takes_back_and_is_told_of_the_end(user, new_phone):
    service = open_uploads(user)
    phone = new_phone(service.address, "de")
    assert phone.text("h1") == "Sende deine Fotos"
    phone.wait_for(".deck")
    phone.see("upload-welcome")
    choose(phone, "#choose", {f"{seed}.jpg": photo(seed) for seed in range(5)} | {"<b>leer.jpg": b""})
    wait_for_count(phone, "Im Deck: 5")
    assert phone.text("[data-state=skipped]") == "<b>leer.jpg ist leer."

    phone.wifi.switch(False)
    choose(phone, "#camera", {"image.jpg": photo(5)})
    phone.wait_for(".trouble")
    wait_for_count(phone, "Im Deck: 5 · Unterwegs: 1")
    phone.see("upload-offline")
    phone.wifi.switch(True)
    wait_for_count(phone, "Im Deck: 6")

    newest = stored_cards(service)[-1]
    phone.reload()
    wait_for_count(phone, "Im Deck: 6")
    phone.do(phone.page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)"))
    phone.tap("[data-state=added] .cross")
    phone.see("upload-sent")
    phone.tap(".doubted .danger")
    wait_for_count(phone, "Im Deck: 5")
    user.wait_for(lambda: user.find("cards").model().rowCount() == 5, "the card to go")
    assert newest not in rest(user).cards

    phone.do(phone.page.route("**/*name=late.jpg*", lambda route: route.abort()))
    choose(phone, "#choose", {"late.jpg": photo(6)})
    user.press("end-uploads")
    phone.wait_for("#ended")
    assert phone.text(".unsent") == "late.jpg"
    phone.see("upload-ended")
