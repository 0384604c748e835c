from workup.assessment import Assessment


async def diagnose(service, *arguments, **options):
    """Call `Service.diagnose`, and parse its answer."""
    return Assessment.model_validate_json(await service.diagnose(*arguments, **options))
