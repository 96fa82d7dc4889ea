"""Teachers' accounts: signing up, in and out, and inviting others."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import accounts, devices
from classroom.access import TeacherRequest, for_teachers, require_host
from classroom.forms.accounts import PasswordForm, SignInForm, SignUpForm
from classroom.models import Invitation, Teacher
from classroom.views.arriving import go_on
from puzzles.refusal import Refused
from puzzles.web.http import form_page, posted, problem
from stats.identity.visitors import KEY, visitor

MAX_INVITATIONS = 20


class SignIn(LoginView):
    template_name = "classroom/accounts/sign_in.html"
    form_class = SignInForm
    next_page = "classroom:teach"
    extra_context = {"has_teachers": lambda: Teacher.objects.exists()}

    def form_valid(self, form: SignInForm) -> HttpResponse:  # type: ignore[override]
        devices.sign_in_teacher(self.request, form.get_user())
        return go_on(self.request, self.get_success_url())


@form_page
def sign_up(request: HttpRequest) -> HttpResponse:
    token = request.GET.get("token", "")
    invitation = KEY.fullmatch(token) and Invitation.objects.usable().filter(token=token).first()
    if not invitation:
        if token and request.user.is_authenticated and request.method != "POST":  # As by Back.
            return redirect("classroom:teach")
        text = _("This link has been used or has run out. Sign in, or ask for a new one.")
        return problem(request, text, status=404)
    form = SignUpForm(posted(request))
    if form.is_valid():
        teacher = form.save(commit=False)
        accounts.accept(invitation, teacher)
        devices.sign_in_teacher(request, teacher)
        return go_on(request, reverse("classroom:teach"))
    context = {"form": form, "invitation": invitation}
    return render(request, "classroom/accounts/sign_up.html", context)


@for_teachers
@form_page
def account(request: TeacherRequest) -> HttpResponse:
    teacher = request.user
    form = PasswordForm(teacher, posted(request))
    if form.is_valid():
        form.save()
        update_session_auth_hash(request, teacher)
        devices.sign_out_everywhere(teacher.player)
        visitor(request).become(teacher.player)
        devices.trust(request, teacher)
        messages.success(request, _("Your password is changed. Other devices are signed out."))
        return redirect("classroom:account")
    context = {
        "form": form,
        "colleagues": Teacher.objects.exclude(pk=teacher.pk).order_by("username"),
        "invitations": Invitation.objects.usable().order_by("-pk"),
    }
    return render(request, "classroom/accounts/account.html", context)


@for_teachers
@require_POST
def invite(request: TeacherRequest) -> HttpResponse:
    require_host(request)
    if Invitation.objects.usable().count() >= MAX_INVITATIONS:
        raise Refused(_("That is a lot of unused invitations. Cancel some first."))
    Invitation.objects.create()
    return redirect("classroom:account")


@for_teachers
@require_POST
def cancel_invitation(request: TeacherRequest, invitation_id: int) -> HttpResponse:
    require_host(request)
    Invitation.objects.filter(pk=invitation_id).delete()
    return redirect("classroom:account")


@for_teachers
@require_POST
def remove_teacher(request: TeacherRequest, teacher_id: int) -> HttpResponse:
    require_host(request)
    accounts.remove(get_object_or_404(Teacher, pk=teacher_id, is_host=False), heir=request.user)
    messages.success(request, _("The account is deleted. Any classes that it had are yours now."))
    return redirect("classroom:account")
