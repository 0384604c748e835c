"""Languages, small screens and screen readers."""

import re

import pytest
from playwright.sync_api import expect

VIEWS = {"#/models": ".model-list", "#/models/acute-care-bn": ".card", "#/monitoring": ".plots"}
UNNAMED = re.compile(r"- (button|link|textbox|searchbox|combobox|spinbutton|radio\w*|img)\b(?! \")")


def test_a_change_of_language_keeps_the_case_and_its_result(user):
    user.assess("Cough. Denies fever.")

    user.button("中文").click()

    expect(user.page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(user.form.get_by_label("病历文本")).to_have_value("Cough. Denies fever.")
    expect(user.region("鉴别诊断")).to_contain_text("肺炎")
    expect(user.result.locator(".mention.absent")).to_have_attribute("data-tag", "否认")
    user.page.reload()
    expect(user.form.get_by_label("病历文本")).to_have_value("")


def test_a_chinese_browser_opens_in_chinese_on_the_chinese_model(visit, server):
    user = visit(server, locale="zh-CN")

    expect(user.form.get_by_label("模型", exact=True)).to_have_value("primary-care-zh")
    expect(user.page.get_by_text("未经临床验证")).to_be_visible()


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_every_view_fits_a_tablet_and_names_its_controls(visit, server, locale):
    user = visit(server, locale=locale, viewport={"width": 768, "height": 1024}, has_touch=True)

    def check():
        assert user.page.evaluate("() => document.documentElement.scrollWidth") <= 768
        assert not UNNAMED.search(user.page.locator("body").aria_snapshot())

    user.submit(user.form.locator(".pill").first.tap)
    expect(user.result.locator(".line").first).to_be_in_viewport()
    check()
    for fragment, content in VIEWS.items():
        user.page.goto(f"{server.url}/{fragment}")
        expect(user.page.locator(content)).to_be_visible()
        check()
