LIGHT = {"default_model": "respiratory-bn"}
"""Settings for a server that needs no encoder, and so starts sooner."""
CASE = {"model": "respiratory-bn", "findings": {"season": "cold", "cough": "yes"}}
JSON = {"Content-Type": "application/json"}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def answer(response):
    assert response.status_code == 200, response.text
    return response.json()


def problem(response, status):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    document = response.json()
    assert document["status"] == status
    assert document["request_id"] == response.headers["x-request-id"]
    return document
