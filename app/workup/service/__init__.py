"""The one door for every transport: check the caller, choose the model, assess, record."""

from workup.service.auth.caller import Caller
from workup.service.service import Service
from workup.service.settings import ServiceSettings
from workup.store.cards import CardOutcome

__all__ = ["Caller", "CardOutcome", "Service", "ServiceSettings"]
