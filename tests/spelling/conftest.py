from tests.classroom.conftest import otters, pupils, spellings, teacher, teacher_client

__all__ = ["otters", "pupils", "spellings", "teacher", "teacher_client"]
