"""The monitoring plots."""

from playwright.sync_api import expect


def test_a_models_figures_are_plotted(visit, server):
    for number in range(12):
        case = {"model": "respiratory-bn", "findings": {"cough": number % 2 == 0}}
        answer = server.client.post("/diagnose", json=case).json()
        feedback = {"diagnoses": ["inf"] if number % 4 == 0 else []}
        server.client.post(f"/assessments/{answer['id']}/feedback", json=feedback)
    models = server.client.get("/monitoring").json()["models"]
    figures = next(model for model in models if model["name"] == "respiratory-bn")

    user = visit(server, "#/monitoring")
    user.page.get_by_label("Model", exact=True).select_option(
        f"respiratory-bn@{figures['version']}"
    )

    tiles = user.page.locator(".figures > div")
    expect(tiles.filter(has_text="Assessments")).to_have_text(
        f"Assessments{figures['assessments']}"
    )
    expect(user.page.get_by_text("only a rough guide")).to_be_visible()
    points = user.region("Calibration").locator("circle")
    expect(points).to_have_count(len(figures["confirmed"]["calibration"]))
    expect(user.region("Volume").locator("rect.all")).to_have_count(len(figures["daily"]))
    expect(user.region("Warnings").locator(".bar")).to_have_count(len(figures["warning_rates"]))
    expect(user.region("Drift in diagnoses")).to_contain_text("Pneumonia")
    expect(user.region("Drift in findings")).to_contain_text("Cough")

    with user.page.expect_response("**/monitoring?days=7"):
        user.page.get_by_label("Period").select_option("Last 7 days")
    expect(points).to_have_count(len(figures["confirmed"]["calibration"]))
