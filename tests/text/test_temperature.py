import pytest
from hypothesis import given
from hypothesis import strategies as st

from workup.case import Case


def fevers(reader, note):
    mentions = reader.read(Case(note=note)).mentions
    return [(m.status, m.celsius) for m in mentions if m.concept == "fever"]


@pytest.mark.parametrize(
    ("note", "celsius"),
    [
        ("Fever of 39.4 °C for three days", 39.4),
        ("fever up to 39,4", 39.4),
        ("Fever for 3 days, max 39.5", 39.5),
        ("fever 38-39", 39.0),
        ("T 38.5, HR 102", 38.5),
        ("T38.5 P102", 38.5),
        ("Tmax 102.2F", 39.0),
        ("Temp (oral): 101.3", 38.5),
        ("Temperature was 39 degrees", 39.0),
        ("spikes in temperature over 101°F", 38.3),
        ("Fever: yes (39.5)", 39.5),
        ("the thermometer said 103", 39.4),
        ("Then spiked to 39.5 last night", 39.5),
        ("39.4℃", 39.4),
        ("No cough, T 39.4", 39.4),
        ("体温39度", 39.0),
        ("体温３９．５℃", 39.5),
        ("发烧38度5", 38.5),
        ("发热，最高体温39.2℃", 39.2),
        ("体温三十八度五", 38.5),
        ("体温37.3℃", 37.3),
    ],
)
def test_a_raised_reading_is_one_fever(reader, note, celsius):
    assert fevers(reader, note) == [("present", celsius)]


@pytest.mark.parametrize(
    ("note", "celsius"),
    [
        ("Temp: 36.8", 36.8),
        ("T 98.6 F", 37.0),
        ("T 37.3", 37.3),
        ("afebrile (36.8°C)", 36.8),
        ("No fever above 38", 38.0),
        ("T：36.5℃，P：80次/分", 36.5),
    ],
)
def test_a_normal_or_denied_reading_is_no_fever(reader, note, celsius):
    assert fevers(reader, note) == [("absent", celsius)]


def test_readings_that_disagree_stay_apart(reader):
    assert fevers(reader, "Fever last night, now T 36.6") == [("present", None), ("absent", 36.6)]


@pytest.mark.parametrize(
    "note",
    [
        "38F with cough",
        "BP 140/100, HR 104, SpO2 97%, RR 36",
        "HR spiked to 102",
        "Knee flexion 100 degrees",
        "Outside it was 40 °C",
        "CT 39 slices, AST 40",
        "用40度的温水",
    ],
)
def test_other_numbers_are_not_temperatures(reader, note):
    assert fevers(reader, note) == []


def test_a_duration_is_not_a_temperature(reader):
    assert fevers(reader, "fever of 40 days") == [("present", None)]


@given(st.integers(350, 420))
def test_both_scales_agree(reader, tenths):
    celsius = tenths / 10
    assert fevers(reader, f"T {celsius * 1.8 + 32:.2f} °F") == fevers(reader, f"T {celsius} °C")
    assert fevers(reader, f"T {celsius}")[0][1] == celsius
